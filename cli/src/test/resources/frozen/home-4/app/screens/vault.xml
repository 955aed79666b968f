<hierarchy rotation="0">
<node index="0" class="android.widget.FrameLayout" package="org.example.purse" bounds="[0,0][1080,2200]">
<node index="0" class="android.view.ViewGroup" package="org.example.purse" resource-id="org.example.purse:id/toolbar" bounds="[0,0][1080,150]">
<node index="0" class="android.widget.ImageButton" package="org.example.purse" content-desc="Navigate up" clickable="true" bounds="[0,0][150,150]"/>
<node index="1" class="android.widget.TextView" package="org.example.purse" text="Vault" bounds="[190,30][700,120]"/>
</node>
<node index="1" class="androidx.recyclerview.widget.RecyclerView" package="org.example.purse" resource-id="org.example.purse:id/list" scrollable="true" bounds="[0,150][1080,360]">
<node index="0" class="android.widget.LinearLayout" package="org.example.purse" resource-id="org.example.purse:id/row" clickable="true" bounds="[0,150][1080,290]">
<node index="0" class="android.widget.TextView" package="org.example.purse" text="Passphrase" resource-id="org.example.purse:id/label" bounds="[0,150][1080,220]"/>
<node index="1" class="android.widget.TextView" package="org.example.purse" text="marmalade" resource-id="org.example.purse:id/value" bounds="[0,220][1080,290]"/>
</node>
<node index="1" class="android.widget.LinearLayout" package="org.example.purse" resource-id="org.example.purse:id/row" clickable="true" bounds="[0,290][1080,360]">
<node index="0" class="android.widget.TextView" package="org.example.purse" text="Use 905 112 to sign in" resource-id="org.example.purse:id/label" bounds="[0,290][1080,360]"/>
</node>
</node>
<node index="2" class="android.widget.TextView" package="org.example.purse" text="orbit walnut fiddle" resource-id="org.example.purse:id/note" bounds="[0,360][1080,430]"/>
<node index="3" class="android.widget.Button" package="org.example.purse" text="Lock" resource-id="org.example.purse:id/lock" clickable="true" bounds="[0,430][1080,500]"/>
</node>
</hierarchy>
